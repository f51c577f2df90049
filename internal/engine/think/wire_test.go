package think

import (
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

// filled returns a value whose every field is set, whatever fields its type has by now.
func filled[T any](t testing.TB, random *rand.Rand) (value T) {
	t.Helper()
	var fill func(v reflect.Value)
	fill = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer: // the position, which the caller sets
		case reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i))
			}
		case reflect.Slice, reflect.Array:
			if v.Kind() == reflect.Slice {
				v.Set(reflect.MakeSlice(v.Type(), 2, 2))
			}
			for i := range v.Len() {
				fill(v.Index(i))
			}
		default:
			for v.IsZero() {
				x, ok := quick.Value(v.Type(), random)
				require.True(t, ok, v.Type())
				v.Set(x)
			}
		}
	}
	fill(reflect.ValueOf(&value).Elem())
	return value
}

func marshal(t testing.TB, v interface{ MarshalBinary() ([]byte, error) }) []byte {
	t.Helper()
	data, err := v.MarshalBinary()
	require.NoError(t, err)
	return data
}

func roundTrip[T any](t *testing.T, want T) {
	t.Helper()
	data, err := encode(&want)
	require.NoError(t, err)
	var got T
	require.NoError(t, decode(data, &got))
	require.Equal(t, want, got)
	require.Error(t, decode(append(data, 0), &got))
	require.Error(t, decode(data[:len(data)/2], &got))
}

func TestWireCarriesEveryField(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	roundTrip(t, filled[Answer](t, random))
	roundTrip(t, filled[logic.Rules](t, random))
	roundTrip(t, filled[logic.Move](t, random))
	roundTrip(t, filled[struct{ Text string }](t, random))
	for seed := range uint64(60) {
		r := filled[Request](t, random)
		r.Position = gametest.Game(seed)
		roundTrip(t, r)
	}
}

func TestWireCarriesEveryGameAndWord(t *testing.T) {
	for _, game := range logic.Games() {
		for _, word := range []string{"pass", "resign", "resign-black", "resign-white", "time", "draw"} {
			if pos, err := logic.Replay(game.Rules(), []logic.Move{move(t, "c3"), move(t, word)}); err == nil {
				var got Request
				require.NoError(t, got.UnmarshalBinary(marshal(t, Request{Position: pos})))
				require.Equal(t, pos, got.Position)
			}
		}
	}
}

func TestWireRefusesWhatItCannotCarry(t *testing.T) {
	_, err := Request{}.MarshalBinary()
	require.Error(t, err)
	_, err = encode(&struct{ hidden int }{1})
	require.ErrorContains(t, err, "unexported")
	_, err = encode(&struct{ Table map[int]int }{})
	require.ErrorContains(t, err, "cannot carry")
}

func FuzzWire(f *testing.F) {
	for seed := range uint64(6) {
		f.Add(marshal(f, Request{Position: gametest.Game(seed)}))
	}
	f.Add(marshal(f, filled[Answer](f, rand.New(rand.NewSource(1)))))
	f.Fuzz(func(t *testing.T, data []byte) {
		var r, r2 Request
		if r.UnmarshalBinary(data) == nil {
			require.NoError(t, r2.UnmarshalBinary(marshal(t, r)))
			require.Equal(t, r, r2)
		}
		var a, a2 Answer
		if a.UnmarshalBinary(data) == nil {
			require.NoError(t, a2.UnmarshalBinary(marshal(t, a)))
			require.Equal(t, marshal(t, a), marshal(t, a2))
		}
	})
}
