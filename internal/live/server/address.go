package server

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// addressOf returns the address that a request's limits count against. An IPv6 household has a whole /64.
func (s *Server) addressOf(r *http.Request) netip.Prefix {
	address := parseAddress(r.RemoteAddr)
	isProxy := func() bool {
		return slices.ContainsFunc(s.cfg.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if forwarded != "" && len(s.cfg.Proxies) == 0 {
		s.proxyWarning.Do(func() {
			s.cfg.Log.Warn("a request came through a proxy; without -proxies all its clients share one address's limits", "proxy", address)
		})
	}
	// Each proxy adds the address that it saw at the end. What stands before the last stranger may be made up.
	for _, hop := range slices.Backward(strings.Split(forwarded, ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !isProxy() || !earlier.IsValid() {
			break
		}
		address = earlier
	}
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// parseAddress reads an IP address with or without a port.
func parseAddress(text string) netip.Addr {
	address, _ := netip.ParseAddr(hostname(text))
	return address.Unmap().WithZone("")
}

func hostname(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		return name
	}
	return strings.Trim(host, "[]")
}

func isLoopback(host string) bool {
	return strings.EqualFold(hostname(host), "localhost") || parseAddress(host).IsLoopback()
}

// allowsOrigin keeps the pages of other sites out. It ignores ports, which proxies often drop.
// Programs send no origin, and a page cannot set X-Forwarded-Host.
func (s *Server) allowsOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || slices.Contains(s.cfg.Origins, "*") {
		return true
	}
	page, err := url.Parse(origin)
	if err != nil || page.Hostname() == "" {
		return false
	}
	hosts := slices.Concat([]string{r.Host, s.cfg.URL}, strings.Split(r.Header.Get("X-Forwarded-Host"), ","), s.cfg.Origins)
	return slices.ContainsFunc(hosts, func(host string) bool {
		if whole, err := url.Parse(host); err == nil && whole.Host != "" {
			host = whole.Host
		}
		return strings.EqualFold(hostname(strings.TrimSpace(host)), page.Hostname()) || isLoopback(host) && isLoopback(page.Host)
	})
}

// siteFor returns the address for a client's invitations, or "" if the one that it came by will do.
func (s *Server) siteFor(r *http.Request) string {
	proxied := r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("X-Forwarded-Host") != ""
	if s.cfg.URL == "" && !proxied && (isLoopback(r.Host) || parseAddress(r.Host).IsUnspecified()) {
		if listening, ok := s.listening.Load().(net.Addr); ok {
			return NetworkURL(listening)
		}
	}
	return s.cfg.URL
}

// LocalURL returns the address at which this machine reaches a listener.
func LocalURL(listening net.Addr) string {
	at, _ := netip.ParseAddrPort(listening.String())
	if at.Addr().IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d/", at.Port())
	}
	return fmt.Sprintf("http://%s/", listening)
}

// NetworkURL returns the address at which other devices on the network reach a listener, or "" if they cannot.
func NetworkURL(listening net.Addr) string {
	at, _ := netip.ParseAddrPort(listening.String())
	address := at.Addr()
	if address.IsUnspecified() {
		address = bestAddress(interfaceAddresses())
	}
	if !address.IsValid() || address.IsLoopback() {
		return ""
	}
	return "http://" + net.JoinHostPort(address.String(), strconv.Itoa(int(at.Port()))) + "/"
}

// attachment is one of this machine's addresses, and the name of its interface.
type attachment struct {
	name    string
	address netip.Addr
}

func interfaceAddresses() (found []attachment) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, attachment{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// virtualNames begin the names of interfaces that lead to containers, virtual machines and tunnels, where no phone is.
var virtualNames = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman", "tun", "tap", "utun", "wg", "tailscale", "zt"}

// bestAddress picks the address that a phone on the home network most likely reaches.
func bestAddress(all []attachment) netip.Addr {
	all = slices.DeleteFunc(all, func(a attachment) bool { return !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}
	}
	doubt := func(a attachment) (n int) {
		virtual := slices.ContainsFunc(virtualNames, func(v string) bool { return strings.HasPrefix(strings.ToLower(a.name), v) })
		for _, bad := range [...]bool{virtual, !a.address.Is4(), !a.address.IsPrivate(), !strings.HasPrefix(a.address.String(), "192.168.")} {
			n *= 2
			if bad {
				n++
			}
		}
		return n
	}
	return slices.MinFunc(all, func(a, b attachment) int { return cmp.Compare(doubt(a), doubt(b)) }).address
}
