import type { ComponentChildren } from 'preact';
import { refreshAll } from '../api/client';
import { Failure, messageOf } from '../api/failure';
import type { Live } from '../api/live';
import { t } from '../texts';
import { Button } from './buttons';

export type Tone = 'red' | 'amber' | 'green' | 'blue' | 'violet' | 'grey';

interface Parent {
  children?: ComponentChildren;
}

export const Badge = ({ tone, children }: Parent & { tone: Tone }) => <span class={`badge ${tone}`}>{children}</span>;

/** A screen's title, and what stands beside it. */
export function Heading({ title, children }: Parent & { title: ComponentChildren }) {
  return (
    <div class="heading">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Card({ title, look = '', children }: Parent & { title?: ComponentChildren; look?: string }) {
  return (
    <section class={`card ${look}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function Empty({ title, children }: Parent & { title: string }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export const Loading = () => <p class="loading">{t.common.loading}</p>;

/** Red for what failed; amber for what the person should know before going on. */
export function Warning({ tone = 'red', list = [], children }: Parent & { tone?: Tone; list?: ComponentChildren[] }) {
  return (
    <div class={`warning ${tone}`} role="alert">
      {children}
      {list.length > 0 && (
        <ul>
          {list.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function More({ onClick, children = t.common.showMore }: Parent & { onClick: () => void }) {
  return (
    <div class="more">
      <Button onClick={onClick}>{children}</Button>
    </div>
  );
}

export type Tile = [label: string, figure: string];

export function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <div class="tiles">
      {tiles.map(([label, figure]) => (
        <div key={label} class="tile">
          <strong>{figure}</strong>
          {label}
        </div>
      ))}
    </div>
  );
}

/** Terms and their values. Those with no value are left out. */
export function Facts({ facts }: { facts: [term: string, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Why something could not be read, and a button that tries again. */
export function Retry({ onClick = refreshAll, list, children }: Parent & { onClick?: () => unknown; list?: string[] }) {
  return (
    <Warning list={list}>
      <span>{children}</span>
      <Button onClick={onClick}>{t.common.tryAgain}</Button>
    </Warning>
  );
}

/** Shows live data once it has come, and until then that it is loading or why it cannot. */
export function Loaded<T>({ live, children }: { live: Live<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, isBehind } = live;
  if (data !== undefined) {
    return (
      <div class="loaded" aria-busy={isBehind}>
        {children(data)}
      </div>
    );
  }
  if (!error) return <Loading />;
  const faults = error instanceof Failure ? Object.values(error.fields) : [];
  return <Retry list={faults}>{faults.length > 0 ? t.failures.badFilter : messageOf(error)}</Retry>;
}
