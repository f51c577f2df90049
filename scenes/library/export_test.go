package library

import "fiverow/internal/ui/screen"

// SummariesRead returns how many of a file's games its list has read so far.
func SummariesRead(list screen.Scene) int { return len(list.(*fileList).summaries) }
