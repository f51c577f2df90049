package search

import "time"

// pacer follows a search from depth to depth, to tell how much thought the move is worth.
type pacer struct {
	last        rootResult
	instability float64 // how often the best move changed and the score fell, the latest depths counting most
}

// worth takes a depth's best move, and the share of all nodes that went to it. It returns how long the move is worth
// searching, as a multiple of the usual time: more if the best move keeps changing, and less if the game is all but decided.
func (p *pacer) worth(c rootResult, effort float64) float64 {
	p.instability *= 0.6
	if p.last.move != NoMove && c.move != p.last.move {
		p.instability++
	}
	chance := c.score.Chance()
	p.instability += min(max(p.last.score.Chance()-chance, 0)*10, 1)
	p.last = c
	open := min(0.25+4*chance*(1-chance), 1)
	return 0.8 * open * (1 + 0.6*p.instability) * (1.35 - effort)
}

// used returns the share of its limits that the search has used.
func (s *Searcher) used() (share float64) {
	if s.options.Time > 0 {
		share = float64(time.Since(s.start)) / float64(s.options.Time)
	}
	if s.options.Nodes > 0 {
		share = max(share, float64(s.nodes.Load())/float64(s.options.Nodes))
	}
	return share
}
