package command

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"

	"fiverow/internal/store/kv"
)

// domain is the name for which the server gets its own certificate. With no name it speaks plain HTTP.
type domain struct {
	name      string
	authority string // the address of an ACME directory
	plainAddr string // where plain HTTP is sent on to HTTPS
}

func (d *domain) addFlags(f *flag.FlagSet) {
	f.Func("domain", "serve HTTPS for this `name`, with a certificate from -acme, whose terms you thereby accept", func(text string) error {
		name, err := idna.Lookup.ToASCII(strings.TrimSuffix(text, "."))
		_, notAnAddress := netip.ParseAddr(text)
		if err != nil || notAnAddress == nil || !strings.Contains(name, ".") {
			return errors.New("write just the name, like five.example.org")
		}
		d.name = name
		return nil
	})
	f.StringVar(&d.authority, "acme", autocert.DefaultACMEDirectory, "with -domain, the `URL` of the certificate authority's directory")
	f.StringVar(&d.plainAddr, "http", ":80", "with -domain, send plain HTTP at this `address` on to HTTPS; empty for nowhere")
}

// address returns where to listen if no flag says it.
func (d domain) address() string {
	if d.name != "" {
		return ":443"
	}
	return "127.0.0.1:8055"
}

// url returns the site's address for a listener that speaks HTTPS.
func (d domain) url(listening net.Addr) string {
	_, port, _ := net.SplitHostPort(listening.String())
	return "https://" + strings.TrimSuffix(d.name+":"+port, ":443") + "/"
}

// secure returns the listener with HTTPS. Its certificate is kept in the data folder, and renewed in time.
func (o *options) secure(ctx context.Context, listener net.Listener) (net.Listener, error) {
	folder := cmp.Or(o.Data, string(kv.Home()))
	if folder == "" {
		return nil, errors.New("no folder is known for the certificate: set FIVEROW_HOME")
	}
	certificates := &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(o.domain.name),
		Cache:      autocert.DirCache(filepath.Join(folder, "certificates")),
		Client:     &acme.Client{DirectoryURL: o.domain.authority},
	}
	if o.domain.plainAddr != "" {
		onward := redirect(cmp.Or(o.URL, o.domain.url(listener.Addr())))
		plain, err := serveBeside(ctx, o.domain.plainAddr, certificates.HTTPHandler(onward))
		if err != nil {
			return nil, err
		}
		o.Log.Info("sending plain HTTP on to HTTPS", "http", plain)
	}
	go o.fetchCertificate(certificates)
	return tls.NewListener(listener, certificates.TLSConfig()), nil
}

// fetchCertificate asks as a browser would, so that the first player need not wait, and the log tells of a failure at once.
func (o *options) fetchCertificate(certificates *autocert.Manager) {
	hello := &tls.ClientHelloInfo{ServerName: o.domain.name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	certificate, err := certificates.GetCertificate(hello)
	if err != nil {
		o.Log.Error("cannot get a certificate: the domain must lead to this machine's port 443 or 80", "error", err)
		return
	}
	o.Log.Info("has a certificate", "domain", o.domain.name, "until", certificate.Leaf.NotAfter)
}

// redirect sends every request on to the same path of a site.
func redirect(site string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, site+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound)
	})
}
