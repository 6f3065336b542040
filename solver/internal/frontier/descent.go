package frontier

import (
	"context"
	"math/big"
)

// A descent is one unit under way.
type descent struct {
	*joiner
	plans     [2]*plan
	shortList int
	total     big.Int
}

// A position is the layers of both halves, and the steps that each has taken.
type position struct {
	layers [2]*layer
	taken  [2]int
}

func (h *Halves) countUnit(ctx context.Context, j *joiner, u unit) (_ *big.Int, err error) {
	defer j.releaseAll()
	d, at := &descent{joiner: j, shortList: h.shortList}, position{}
	j.sum = [3]uint64{}
	for half, c := range h.courses(u) {
		if d.plans[half], err = c.planAround(h.cut.Shared[:len(u.degrees)], u.part.extra[half]); err != nil {
			return nil, err
		}
		if at.layers[half], err = j.firstLayer(d.plans[half]); err != nil {
			return nil, err
		}
	}
	return &d.total, d.descend(ctx, at, len(u.degrees))
}

// Two layers with shortList states between them are in the cache.
const shortList = 1 << 15

// descend sweeps until a shared vertex is finished in both halves, and splits by it. It releases the layers.
func (d *descent) descend(ctx context.Context, at position, next int) (err error) {
	defer func() {
		if err == nil {
			d.release(at.layers[upper])
			d.release(at.layers[lower])
		}
	}()
	for shared := len(d.plans[upper].finished); ; next++ {
		for half, p := range d.plans {
			until := len(p.steps)
			if next < shared {
				until = p.finished[next]
			}
			for ; at.taken[half] < until && len(at.layers[upper].groups) > 0 && len(at.layers[lower].groups) > 0; at.taken[half]++ {
				if at.layers[half], err = d.advance(ctx, at.layers[half], &p.steps[at.taken[half]]); err != nil {
					return err
				}
			}
		}
		switch {
		case len(at.layers[upper].groups) == 0 || len(at.layers[lower].groups) == 0:
			return nil
		case at.taken == [2]int{len(d.plans[upper].steps), len(d.plans[lower].steps)}:
			return d.joinLayers(ctx, at.layers[upper], at.layers[lower], shared, &d.total)
		case !d.plans[upper].shared[next].decided() && at.layers[upper].size()+at.layers[lower].size() > d.shortList:
			return d.split(ctx, at, next)
		}
	}
}

func (d *descent) split(ctx context.Context, at position, by int) error {
	var parts [2][3]layer
	for half, l := range at.layers {
		var err error
		if parts[half], err = d.byDegree(l, slot(by)); err != nil {
			return err
		}
	}
	for degree := range 3 {
		at.layers = [2]*layer{&parts[upper][degree], &parts[lower][2-degree]}
		if err := d.descend(ctx, at, by+1); err != nil {
			return err
		}
	}
	return nil
}

// byDegree sorts a layer's groups by the degree of a slot, and lends them out as three layers.
func (s *sweeper) byDegree(l *layer, by slot) (parts [3]layer, err error) {
	before := s.newLayer(l.stride)
	defer s.release(before)
	if err := resize(&s.memory, &before.groups, len(l.groups)); err != nil {
		return parts, err
	}
	copy(before.groups, l.groups)
	rest := l.groups
	for degree := range parts {
		groups := rest[:0]
		for _, g := range before.groups {
			if g.pattern.degree(by) == degree {
				groups = append(groups, g)
			}
		}
		parts[degree], rest = layer{groups, l.pages, l.stride, l.top, true}, rest[len(groups):]
	}
	return parts, nil
}
