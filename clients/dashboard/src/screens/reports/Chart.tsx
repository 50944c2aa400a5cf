// Stacked bars in plain HTML, which follows the text size and the width by itself. The table holds the same figures.
import { Card } from '../../ui/layout';

export interface Bar {
  label: string;
  /** The size of each part, in the order of the legend. */
  parts: number[];
  /** Its figures in words. */
  text: string;
}

interface Props {
  title: string;
  legend: { label: string; look: string }[];
  bars: Bar[];
  /** With an axis the bars stand side by side, as days do. Without one, each has a line and a label. */
  axis?: { steps: number[]; show: (value: number) => string };
  look?: string;
}

const sizeOf = (bar: Bar) => bar.parts.reduce((sum, part) => sum + part, 0);

/** The smallest round step of which four reach `largest`. */
function stepFor(largest: number, steps: number[]) {
  const last = steps.at(-1)!;
  return steps.find((step) => step * 4 >= largest) ?? Math.ceil(largest / 4 / last) * last;
}

export function Chart({ title, legend, bars, axis, look = '' }: Props) {
  const largest = Math.max(1, ...bars.map(sizeOf));
  const step = axis && stepFor(largest, axis.steps);
  const ticks = step ? Array.from({ length: Math.ceil(largest / step) + 1 }, (_, index) => index * step) : [];
  const full = ticks.at(-1) ?? largest;
  const partsOf = (bar: Bar) =>
    bar.parts.map((part, index) => (
      <i key={index} class={legend[index]?.look} style={{ flexBasis: `${(100 * part) / full}%` }} />
    ));

  return (
    <Card title={title} look={`chart ${look}`}>
      <div class="key">
        {legend.map((part) => (
          <span key={part.label}>
            <i class={part.look} /> {part.label}
          </span>
        ))}
      </div>
      {axis ? (
        <div class="plot" role="img" aria-label={title}>
          <div class="ticks">
            {ticks.map((tick) => (
              <small key={tick}>{axis.show(tick)}</small>
            ))}
          </div>
          <div class="days" style={{ backgroundSize: `100% ${100 / (ticks.length - 1)}%` }}>
            {bars.map((bar, index) => (
              <div key={index} title={`${bar.label}: ${bar.text}`}>
                {partsOf(bar)}
              </div>
            ))}
          </div>
          <div class="ends">
            <small>{bars[0]?.label}</small>
            {bars.length > 1 && <small>{bars.at(-1)?.label}</small>}
          </div>
        </div>
      ) : (
        <div class="bars">
          {bars.map((bar, index) => (
            <div key={index}>
              <bdi>{bar.label}</bdi>
              <small>{bar.text}</small>
              <div class="bar">{partsOf(bar)}</div>
            </div>
          ))}
        </div>
      )}
    </Card>
  );
}
