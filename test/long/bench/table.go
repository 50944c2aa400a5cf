package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// series holds one figure for each round, or for each call of a round.
type series []float64

func (s series) quantile(q float64) float64 {
	return slices.Sorted(slices.Values(s))[int(q*float64(len(s)-1)+0.5)]
}

func (s series) median() float64 { return s.quantile(0.5) }

func (s series) sum() (total float64) {
	for _, figure := range s {
		total += figure
	}
	return total
}

func (s series) mean() float64 { return s.sum() / float64(len(s)) }

// spread is the median and, in brackets, the quartiles.
func (s series) spread(unit string) string {
	return fmt.Sprintf("%s%s (%s to %s)", figure(s.median()), unit, figure(s.quantile(0.25)), figure(s.quantile(0.75)))
}

func figure(x float64) string {
	switch {
	case x >= 100:
		return fmt.Sprintf("%.0f", x)
	case x >= 10:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.2f", x)
}

// over divides round by round, so that what slows the machine for a while slows both sides of a ratio.
func (s series) over(other series) (ratios series) {
	for i := range s {
		ratios = append(ratios, s[i]/other[i])
	}
	return ratios
}

func milliseconds(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds() * 1000
}

// interleave runs each side once to warm it, then in every round, with another going first each time.
func (b *bench) interleave(sides ...func(round int) float64) []series {
	results := make([]series, len(sides))
	for round := range 1 + b.rounds {
		for turn := range sides {
			side := (round + turn) % len(sides)
			if result := sides[side](round); round > 0 {
				results[side] = append(results[side], result)
			}
		}
	}
	return results
}

// target is a bound on a figure. The zero value is none.
type target struct{ atLeast, atMost, below float64 }

func (t target) judge(x float64, unit string) string {
	verdict := map[bool]string{true: "met", false: "MISSED"}
	switch {
	case t.atLeast > 0:
		return fmt.Sprintf("at least %g%s: %s", t.atLeast, unit, verdict[x >= t.atLeast])
	case t.atMost > 0:
		return fmt.Sprintf("at most %g%s: %s", t.atMost, unit, verdict[x <= t.atMost])
	case t.below > 0:
		return fmt.Sprintf("below %g%s: %s", t.below, unit, verdict[x < t.below])
	}
	return ""
}

type table struct {
	out  io.Writer
	rows [][4]string
}

func (t *table) add(measure, figures, result, verdict string) {
	t.rows = append(t.rows, [4]string{measure, figures, result, verdict})
	progress.Printf("  %s: %s  %s  %s", measure, figures, result, verdict)
}

// compare adds the ratio of two series.
func (t *table) compare(measure string, these, those series, unit string, goal target) {
	ratios := these.over(those)
	t.add(measure, fmt.Sprintf("%s against %s%s", figure(these.median()), figure(those.median()), unit),
		ratios.spread("×"), goal.judge(ratios.median(), "×"))
}

// compareOnce adds the ratio of two figures that were each taken once.
func (t *table) compareOnce(measure string, this, that float64, unit string, goal target) {
	t.add(measure, fmt.Sprintf("%s against %s%s", figure(this), figure(that), unit), figure(this/that)+"×", goal.judge(this/that, "×"))
}

// compareMeans adds the ratio of the means of paired samples, with its 95% confidence interval.
func (t *table) compareMeans(measure string, these, those series, unit string, goal target) {
	ratio, squares := these.mean()/those.mean(), 0.0
	for i := range these {
		residual := these[i] - ratio*those[i]
		squares += residual * residual
	}
	t.add(measure, fmt.Sprintf("%s against %s%s", figure(these.mean()), figure(those.mean()), unit),
		fmt.Sprintf("%.3f× ± %.3f", ratio, 1.96*math.Sqrt(squares)/those.sum()), goal.judge(ratio, "×"))
}

func (t *table) print(machine string) {
	w := tabwriter.NewWriter(t.out, 0, 0, 1, ' ', 0)
	for _, row := range slices.Concat([][4]string{{"Measure", "Figures", "Median (quartiles)", "Target"}, {"---", "---", "---", "---"}}, t.rows) {
		fmt.Fprintf(w, "| %s\t|\n", strings.Join(row[:], "\t| "))
	}
	fmt.Fprintln(w, "\n"+machine)
	check(w.Flush())
}
