package friends

import (
	"slices"
	"strings"

	"fiverow/internal/live"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
)

// secretPrefix begins the key of a secret. Each server gets another, so that none can pass for the player elsewhere.
const secretPrefix = "secret-"

// Secrets returns the player's secrets, by the server that they are for. A restore may have brought several for one.
func (b Book) Secrets() map[string][]live.Secret {
	all := map[string][]live.Secret{}
	keys := slices.DeleteFunc(b.shelf.Keys(), func(key string) bool { return !strings.HasPrefix(key, secretPrefix) })
	slices.Sort(keys)
	for _, key := range keys {
		f, _ := b.shelf.Form(key)
		server, secret := f.Values["server"], f.Values["secret"]
		if len(secret) >= live.MinToken && len(all[server]) < live.MaxSecrets {
			all[server] = append(all[server], live.Secret(secret))
		}
	}
	return all
}

// AddSecret stores a secret for a server.
func (b Book) AddSecret(server string, secret live.Secret) {
	f := form.New()
	f.Values["server"], f.Values["secret"] = server, string(secret)
	b.shelf.Write(secretPrefix+names.NewID(), f.String())
}

// Pushes is whether the player wants pushes on this device. It is in no backup.
type Pushes struct {
	On       bool
	Endpoint string // that the server may have; with On false, it has yet to be told to drop it
}

func (p *Pushes) fields(f form.Form) {
	form.Flag(f, "on", &p.On)
	form.Text(f, "endpoint", &p.Endpoint)
}

// Pushes returns the player's wish.
func (b Book) Pushes() (p Pushes) {
	f, _ := b.shelf.Form(store.PushKey)
	p.fields(f)
	return p
}

// SetPushes stores the player's wish.
func (b Book) SetPushes(p Pushes) {
	f := form.New()
	p.fields(f)
	b.shelf.SetFields(store.PushKey, f)
}
