package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// Results is a file that a match adds its games to, so that it can be stopped and continued.
// Its first line is the match's title, and each further line is a [Game], all as JSON.
type Results struct {
	Games []Game // those that the file held when it was opened
	file  *os.File
}

// OpenResults opens or creates a results file. It refuses one with another title, whose games would not add up.
func OpenResults(path, title string) (*Results, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	r := &Results{file: file}
	if err := r.read(title); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return r, nil
}

func (r *Results) read(title string) error {
	lines := json.NewDecoder(r.file)
	var found string
	switch err := lines.Decode(&found); {
	case errors.Is(err, io.EOF):
		return json.NewEncoder(r.file).Encode(title)
	case err != nil:
		return errors.New("not a match's results")
	case found != title:
		return fmt.Errorf("it holds another match: %q", found)
	}
	for lines.More() {
		var g Game
		if err := lines.Decode(&g); err != nil {
			return fmt.Errorf("line %d is damaged", len(r.Games)+2)
		}
		r.Games = append(r.Games, g)
	}
	return nil
}

// Add writes a game to the file.
func (r *Results) Add(g Game) error { return json.NewEncoder(r.file).Encode(g) }

// Close closes the file.
func (r *Results) Close() error { return r.file.Close() }

// Missing returns the numbers below total that none of the games has.
func Missing(games []Game, total int) []int {
	played := map[int]bool{}
	for _, g := range games {
		played[g.Number] = true
	}
	var numbers []int
	for n := range total {
		if !played[n] {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
