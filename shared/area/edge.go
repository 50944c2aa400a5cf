package area

import "github.com/peterstace/simplefeatures/geom"

// Places that are within so many degrees, a hundredth of a millimetre, are one. The library's overlay
// merges those that are somewhat nearer still, and would then find that a loop touches itself.
const touching = 1e-10

type edge struct{ from, to geom.XY }

func edgesOf(rings []geom.LineString) (edges []edge) {
	for _, ring := range rings {
		points := ring.Coordinates()
		for i := 1; i < points.Length(); i++ {
			if from, to := points.GetXY(i-1), points.GetXY(i); from != to {
				edges = append(edges, edge{from, to})
			}
		}
	}
	return edges
}

func (e edge) box() geom.Envelope { return geom.NewEnvelope(e.from, e.to) }

// reach holds all that touches the edge.
func (e edge) reach() geom.Envelope {
	margin := geom.XY{X: touching, Y: touching}
	return geom.NewEnvelope(e.from.Sub(margin), e.from.Add(margin), e.to.Sub(margin), e.to.Add(margin))
}

func (e edge) along() geom.XY { return e.to.Sub(e.from) }

// at returns the point that lies such a share of the way along the edge.
func (e edge) at(share float64) geom.XY { return e.from.Add(e.along().Scale(share)) }

// passes reports whether the edge touches a point that is neither of its ends.
func (e edge) passes(p geom.XY) bool {
	share := p.Sub(e.from).Dot(e.along()) / e.along().Dot(e.along())
	return p != e.from && p != e.to && share > 0 && share < 1 && e.at(share).Sub(p).Length() < touching
}

func (e edge) crosses(other edge) bool { return e.separates(other) && other.separates(e) }

// separates reports whether the other's ends lie on opposite sides of the line through this edge.
func (e edge) separates(other edge) bool {
	return e.along().Cross(other.from.Sub(e.from))*e.along().Cross(other.to.Sub(e.from)) < 0
}

// crossing is for an edge that crosses this one.
func (e edge) crossing(other edge) geom.XY {
	return e.at(other.from.Sub(e.from).Cross(other.along()) / e.along().Cross(other.along()))
}
