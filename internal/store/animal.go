package store

import (
	"strconv"
	"strings"

	"fiverow/internal/engine/animal"
)

// levelAnimals are the computer's six levels, by the numbers that format 1 stored.
var levelAnimals = map[string]animal.Animal{
	"1": animal.Mouse, "2": animal.Rabbit, "3": animal.Fox, "4": animal.Wolf, "5": animal.Owl, "6": animal.Dragon,
}

// animal stores an animal by its ID. Where there is none, it reads a level of format 1.
func (f form) animal(value *animal.Animal) {
	if a, ok := levelAnimals[f.values["level"]]; ok && f.reading {
		*value = a
	}
	field(f, "animal", value, animal.Animal.ID, func(id string) (animal.Animal, error) {
		if a, ok := animal.ByID(id); ok {
			return a, nil
		}
		return 0, strconv.ErrSyntax
	})
}

// currentOpponent turns the opponent in a key of format 1, such as "level3", into its animal's ID.
func currentOpponent(word string) string {
	if number, ok := strings.CutPrefix(word, "level"); ok && levelAnimals[number] != 0 {
		return levelAnimals[number].ID()
	}
	return word
}
