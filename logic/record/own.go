package record

// ReadFive reads back what [Record.Five] wrote. Unlike [Read] it takes any size, since a game that was read from
// a file within [MaxBytes] can be larger in UTF-8, and grows as it is studied. Its error is as for Read.
func ReadFive(text string) (Record, error) {
	f, err := openText(newInput([]byte(text), ""))
	if err != nil {
		return Record{}, err
	}
	r, _, err := f.Read(1)
	return r, err
}
