package server

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Backup writes all games to a file, and returns how many. It changes nothing in the store, and servers may be running.
// Of a damaged store it writes what can be read, and returns an error too.
func Backup(ctx context.Context, cfg Config, path string) (games int, err error) {
	if cfg.NATS != "" {
		b, err := readCluster(ctx, cfg)
		if err != nil {
			return 0, err
		}
		return b.count(), b.save(path)
	}
	f := folder(cfg.Data)
	if !f.stream().Exists() {
		return 0, fmt.Errorf("%s holds no server's games: give the server's folder with -data", f)
	}
	found, err := f.survey()
	if err != nil {
		return 0, err
	}
	b := found.backup(cfg.now())
	err = b.save(path)
	if err == nil && found.damaged() {
		err = fmt.Errorf("the store is damaged, and %s has the %d games that can be read; start the server anew to repair it", path, b.count())
	}
	return b.count(), err
}

func readCluster(ctx context.Context, cfg Config) (backup, error) {
	s, err := connect(cfg.NATS, cfg.Log)
	if err != nil {
		return backup{}, err
	}
	defer s.close()
	found, err := s.find(ctx, cfg)
	if err != nil {
		return backup{}, err
	}
	if !found {
		return backup{}, errors.New("that NATS holds no server's games")
	}
	ctx, progress, cancel := whileProgressing(ctx)
	defer cancel()
	keys, err := s.keys(ctx)
	if err != nil {
		return backup{}, err
	}
	b := backup{made: cfg.now()}
	for _, key := range keys {
		stored, err := s.get(ctx, key)
		if err != nil {
			return backup{}, err
		}
		if key == pulseKey {
			b.clock = clockOf(stored.value)
		}
		b.add(key, stored.value)
		progress()
	}
	return b, nil
}

// whileProgressing returns a context for a long job. It ends when progress has not been called for as long as a request may take.
func whileProgressing(ctx context.Context) (_ context.Context, progress, cancel func()) {
	ctx, end := context.WithCancel(ctx)
	timer := time.AfterFunc(requestTime, end)
	return ctx, func() { timer.Reset(requestTime) }, end
}
