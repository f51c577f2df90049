package command

import (
	"context"
	"fmt"
	"os"

	"fiverow/internal/live/server"
)

// subcommands each take a file, and print what they did.
var subcommands = map[string]func(ctx context.Context, cfg server.Config, file string) error{"backup": backup, "restore": restore}

func (o *options) runSubcommand(ctx context.Context, name, file string) (status int) {
	if file == "-" {
		fmt.Fprintf(os.Stderr, "fiverow-server %s: give a file's name; standard input and output (-) are not supported\n", name)
		return 2
	}
	err := o.findStore()
	if err == nil {
		err = subcommands[name](ctx, o.Config, file)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "fiverow-server %s: %v\n", name, err)
		return 1
	}
	return 0
}

func backup(ctx context.Context, cfg server.Config, file string) error {
	games, err := server.Backup(ctx, cfg, file)
	if err == nil {
		fmt.Printf("Games written to %s: %d\n", file, games)
	}
	return err
}

func restore(ctx context.Context, cfg server.Config, file string) error {
	games, err := server.Restore(ctx, cfg, file)
	if err != nil && games == (server.Restored{}) {
		return err
	}
	place := cfg.Data
	if cfg.NATS != "" {
		place = "NATS" // its address may hold a password
	}
	fmt.Printf("Games in %s: %d added, %d brought forward, %d left as they were\n", place, games.Added, games.Advanced, games.Kept)
	return err
}
