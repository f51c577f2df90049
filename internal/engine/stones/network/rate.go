package network

import (
	"math"

	"fiverow/logic"
)

// Each point near the stones sends a message, made from its patterns as its features are. A point hears the sum of
// the messages within Earshot along each axis, times the gate of its own pattern there. So it can tell
// that a stone on it would build towards a point that is strong in other directions.
const (
	Channels = 16 // the numbers in a message
	Earshot  = 3
	// VoiceUnit stands for 1 in a message and in a gate.
	VoiceUnit = 128
	// Heard is what a message of 1 through a gate of 1 counts for, beside a point's features.
	Heard    = VoiceUnit / EmbeddingUnit
	gateBits = 8 // a product of gate and sum is shifted down by 15 bits, and that leaves it in VoiceUnits

	// RatedFeatures is how many of a point's features count towards its merit: the mover's, and the first of the opponent's.
	RatedFeatures = Features - Channels
	// MeritUnit is the lead in merit of a move that is e times as likely to be best.
	MeritUnit = EmbeddingUnit * Unit
)

type message = [Channels / 4]quad

type voice struct {
	send message
	gate [Channels]int16
}

// Place numbers a point on a grid with Earshot spare points all round.
type Place uint16

// The grid of places.
const (
	PlaceStride = 24
	NumPlaces   = (logic.MaxSize + 2*Earshot + 1) * PlaceStride
)

// Steps holds the step between places along each axis.
var Steps = [4]int{1, PlaceStride, PlaceStride + 1, 1 - PlaceStride}

// PlaceOf returns a point's place.
func PlaceOf(p logic.Point) Place { return Place((p.Row+Earshot)*PlaceStride + p.Col + Earshot) }

// Spot is a point as the mover sees it. It takes 16 bytes wherever there is vector code.
type Spot struct {
	Patterns Patterns
	Place    Place
}

// Scratch is the room that rating needs.
type Scratch struct {
	weights  Sum // for the rated features, and then for what is heard
	messages [NumPlaces]message
}

// Rate gives the merit of playing on each of the rated spots, apart from the head's Offsets.
func (n *Network) Rate(merits []int32, h *Head, t *Thought, s *Scratch, rated, senders []Spot) {
	forward(&s.weights[0], &h.policy[0], t[:], math.MinInt16)
	forward(&s.weights[1], &h.policy[1], t[:], math.MinInt16)
	send(s, &n.tables, senders)
	rate(merits[:len(rated)], &n.tables, s, rated)
	for _, spot := range senders {
		s.messages[spot.Place] = message{}
	}
}
