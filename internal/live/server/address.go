package server

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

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
var virtualNames = []string{
	"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman",
	"tun", "tap", "utun", "wg", "tailscale", "zt",
}

// bestAddress picks the address that a phone on the home network most likely reaches.
func bestAddress(all []attachment) netip.Addr {
	all = slices.DeleteFunc(all, func(a attachment) bool { return !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}
	}
	// Each drawback outweighs all that follow it.
	unlikeliness := func(a attachment) (n int) {
		virtual := slices.ContainsFunc(virtualNames, func(v string) bool { return strings.HasPrefix(strings.ToLower(a.name), v) })
		for _, bad := range [...]bool{virtual, !a.address.Is4(), !a.address.IsPrivate(), !strings.HasPrefix(a.address.String(), "192.168.")} {
			n *= 2
			if bad {
				n++
			}
		}
		return n
	}
	return slices.MinFunc(all, func(a, b attachment) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) }).address
}
