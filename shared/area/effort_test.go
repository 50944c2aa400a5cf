package area

import (
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func rectangle(west, south, width, height float64) string {
	return fmt.Sprintf("[[%.5[1]f,%.5[2]f],[%.5[3]f,%.5[2]f],[%.5[3]f,%.5[4]f],[%.5[1]f,%.5[4]f],[%.5[1]f,%.5[2]f]]", west, south, west+width, south+height)
}

// withLakes has a boundary of 20,000 points.
func withLakes(lakes int) string {
	rings := []string{coast(9, 45, 1, 20_000)}
	for i := range lakes {
		rings = append(rings, rectangle(8.6+float64(i%70)/100, 44.6+float64(i/70)/100, 0.005, 0.005))
	}
	return polygon(rings...)
}

func star(spikes int) string {
	var points []string
	for i := range 2*spikes + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i%(2*spikes)) / float64(spikes))
		radius := 0.1 + float64(i%2)
		points = append(points, fmt.Sprintf("[%.7f,%.7f]", 9+radius*cos, 45+radius*sin))
	}
	return polygon("[" + strings.Join(points, ",") + "]")
}

// knotted is a round boundary of 20,000 points, which crosses itself in so many places.
func knotted(knots int) string {
	const corners = 20_000
	var points []string
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		radius := 1.0
		if i/8 < knots && (i%8 == 2 || i%8 == 3) {
			radius += 0.0001
		}
		points = append(points, fmt.Sprintf("[%.7f,%.7f]", 9+radius*cos, 45+radius*sin))
	}
	for i := range knots {
		points[8*i+2], points[8*i+3] = points[8*i+3], points[8*i+2]
	}
	return polygon("[" + strings.Join(append(points, points[0]), ",") + "]")
}

// lattice has so many strips each way, and each crosses all that run the other way.
func lattice(strips int) string {
	var parts []string
	for i := range strips {
		step := float64(i) / float64(strips)
		parts = append(parts, feature(polygon(rectangle(9, 45+step, 1, 0.0005))), feature(polygon(rectangle(9+step, 45, 0.0005, 1))))
	}
	return collection(parts...)
}

func TestAShapeThatWouldTakeTooLongToCheckIsRefusedInWords(t *testing.T) {
	for name, test := range map[string]struct{ sent, want string }{
		"a city with some lakes": {withLakes(200), ""},
		"a city full of holes":   {withLakes(4000), "too many holes"},
		"a small star":           {star(200), ""},
		"a star of long spikes":  {star(10_000), "too jagged"},
		"a city with some knots": {knotted(100), ""},
		"a city full of knots":   {knotted(2000), "too tangled"},
		"many small stars":       {collection(slices.Repeat([]string{feature(star(500))}, 100)...), "too jagged"},
	} {
		if _, err := Read(json.RawMessage(test.sent)); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestPartsThatCrossVeryOftenAreTakenWithoutBeingJoined(t *testing.T) {
	sent := json.RawMessage(lattice(150))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	shape, err := Read(sent)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(shape.Pieces) != 300 || used > 32<<20 {
		t.Errorf("got %d pieces and %v after allocating %d MiB", len(shape.Pieces), err, used>>20)
	}
}
