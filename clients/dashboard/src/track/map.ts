// The tracking page's map. It shows the professional and nothing else: the link must not give away the caller's place.
import './map.css';
import type { Point } from '../api/types';
import { Canvas } from '../map/canvas';
import type { Scene } from '../map/scene';

let styled: Promise<unknown> | undefined;
let canvas: Canvas | undefined;

function loadSheet(href: string) {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  document.head.append(link);
  return new Promise((resolve) => link.addEventListener('load', resolve));
}

/** `where` is asked once the map is ready, since the professional may have moved or arrived by then. */
export async function follow(map: HTMLElement, where: () => Point | undefined) {
  const { tiles = '', sheet = '', zoomIn = '', zoomOut = '' } = map.dataset;
  await (styled ??= loadSheet(sheet));
  const point = where();
  map.hidden = !point;
  if (!point) return;
  const scene: Scene = { pins: [{ key: 'professional', kind: 'place', lat: point.lat, lng: point.lng }] };
  if (canvas) {
    canvas.keepInView(point);
  } else {
    canvas = new Canvas(map.firstElementChild as HTMLElement, {
      tiles,
      zoomIn,
      zoomOut,
      referrerPolicy: 'no-referrer',
    });
    canvas.fit(scene);
  }
  canvas.show(scene);
}
