// Reads a position as people type or paste one: in degrees, or as a link from a map.
import type { Point } from './api/types';

export type Unreadable = 'empty' | 'unclear' | 'outOfRange' | 'linkWithoutPlace';

export const writePoint = ({ lat, lng }: Point) => `${lat.toFixed(6)}, ${lng.toFixed(6)}`;

/** An SOS has no place once it has been erased, and its professional's is not always told. */
export const pointOf = ({ lat, lng }: { lat?: number | null; lng?: number | null }): Point | undefined =>
  typeof lat === 'number' && typeof lng === 'number' ? { lat, lng } : undefined;

const visible = (typed: string) => typed.replace(/\p{Cf}/gu, '').trim();

/** Whether it is a link that marks nothing, so that only the middle of the sender's map was read. */
export function isViewCentre(typed: string) {
  const link = linkIn(visible(typed));
  return Boolean(link && !markerIn(link) && firstMatch(centrePatterns, link));
}

export function readPoint(typed: string): Point | Unreadable {
  const text = visible(typed);
  if (!text) return 'empty';
  const link = linkIn(text);
  const point = link
    ? (markerIn(link) ?? firstMatch(centrePatterns, link) ?? 'linkWithoutPlace')
    : (pointInDegrees(text) ?? pointAmongWords(text) ?? 'unclear');
  if (typeof point === 'string') return point;
  return Math.abs(point.lat) <= 90 && Math.abs(point.lng) <= 180 ? point : 'outOfRange';
}

/** What else a text that holds a position says, such as a street. Degrees stay in it, lest a house number go with them. */
export function wordsBesidePoint(typed: string) {
  const text = visible(typed);
  const rest = text.replace(anyLink, '').replace(/\s+/g, ' ').trim();
  const words = rest.replace(accuracy, '').replace(/\b(?:lat|lng|long?|(?:lat|long)itud(?:e|ine))(?!\p{L})/giu, '');
  return /\p{L}{2}/u.test(words) ? rest : '';
}

const decimal = String.raw`-?\d{1,3}(?:\.\d+)?`;
const [lat, lng] = [`(?<lat>${decimal})`, `(?<lng>${decimal})`];
const pair = String.raw`${lat}[+\s]*,[+\s]*${lng}(?![+\s]*[\p{L}\d])`;

const markerPatterns = [
  `.*!3d${lat}!4d${lng}`,
  `[?&]mlat=${lat}.*[?&]mlon=${lng}`,
  String.raw`[?&]sp=point\.${lat}_${lng}`,
  String.raw`[?&](?:q|query|destination|daddr|coordinate|to)=(?:loc:|ll\.)?\+?${pair}`,
  `/(?:place|search)/${pair}`,
  // A route's place is where it ends.
  `/dir/(?:[^/@]*/)+${pair}/?(?:$|[?@]|data=)`,
  `[?&]route=[^&#]*;${pair}(?:$|[&#])`,
  // Android writes 0,0 where the place is named in words.
  String.raw`^geo:(?!0,0\?)${pair}`,
  // This is the pin for Apple and Waze, and the view for Google.
  String.raw`^(?!.*\bgoogle\.).*[?&]ll=${pair}`,
].map((pattern) => new RegExp(pattern, 'iu'));

/** The middle of a route or of a search's results is nobody's place. */
const centrePatterns = [`[?&]ll=${pair}`, `[?&]cp=${lat}~${lng}`, `#map=[\\d.]+/${lat}/${lng}`, `/@${pair}`].map(
  (pattern) => new RegExp(`^(?!.*/(?:dir|directions|search)[/?#]).*${pattern}`, 'iu'),
);

const anyLink = /(?:https?:\/\/|geo:|\b(?:www|maps)\.)\S+/i;

function linkIn(text: string) {
  const link = anyLink.exec(text)?.[0];
  return link
    ?.replace(/%C2%B0/gi, '°')
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function firstMatch(patterns: RegExp[], link: string) {
  const found = patterns.map((pattern) => pattern.exec(link)?.groups).find(Boolean);
  return found && { lat: Number(found.lat), lng: Number(found.lng) };
}

function markerIn(link: string) {
  const degrees = /(?:\/(?:place|search)\/|[?&](?:q|query)=)([^/?&#]*°[^/?&#]*)/.exec(link)?.[1] ?? '';
  return firstMatch(markerPatterns, link) ?? pointInDegrees(degrees.replaceAll('+', ' '));
}

const amount = String.raw`\d{1,3}(?:[.,]\d+)?`;
/** Degrees with minutes and seconds, or a decimal. A bare whole number is more likely part of an address. */
const angle = String.raw`[-+]?(?:${amount} ?°(?: ?${amount} ?'(?: ?${amount} ?")?)?|\d{1,3}[.,]\d+)`;
/** O is Italian for west. */
const side = '[NSEWO]';

const degreePatterns = [
  `^(?<firstSide>${side}) ?(?<first>${angle})[,;/ ]*(?<secondSide>${side}) ?(?<second>${angle})$`,
  `^(?<first>${angle}) ?(?<firstSide>${side})[,;/ ]*(?<second>${angle}) ?(?<secondSide>${side})$`,
  `^(?<first>${angle})[,;/ ]+(?<second>${angle})$`,
].map((pattern) => new RegExp(pattern));

function tidy(text: string) {
  return text
    .toUpperCase()
    .replace(/[−–]/g, '-')
    .replace(/[º˚]/g, '°')
    .replace(/[′’‘´]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/^[(["' ]+|[)\]. ]+$/g, '');
}

function pointInDegrees(text: string): Point | undefined {
  const labelled = (label: string) => new RegExp(`\\b(?:${label})[A-Z]*[ :=."]*(${angle})`).exec(tidy(text))?.[1];
  const [north, east] = [labelled('LAT'), labelled('LON|LNG')];
  // A label says nothing of the hemisphere, so with a letter for one this would guess.
  const plain = north && east && !/[\d°'"] ?[SWO]\b/.test(tidy(text)) ? `${north} ${east}` : tidy(text);
  const found = degreePatterns.map((pattern) => pattern.exec(plain)?.groups).find(Boolean);
  if (!found) return undefined;

  const { first = '', second = '', firstSide = 'N', secondSide = 'E' } = found;
  const isLatitude = (letter: string) => 'NS'.includes(letter);
  const [one, other] = [degreesOf(first, firstSide), degreesOf(second, secondSide)];
  if (isLatitude(firstSide) === isLatitude(secondSide) || Number.isNaN(one + other)) return undefined;
  return isLatitude(firstSide) ? { lat: one, lng: other } : { lat: other, lng: one };
}

const accuracy = /(?:±|\+\/?-) ?[\d.,]+ ?(?:m|ft)\b/i;
/** Words that would change what the numbers beside them mean. */
const bearing = /(?<![\p{L}'’])(?:[SWO]|south|west|sud|ovest|lon|long|lng|longitud\p{L}*)(?![\p{L}'’])/iu;

/** Reads a message that holds a position, perhaps its accuracy, and no other number. */
function pointAmongWords(text: string) {
  const parts = /^(\D*?)([-−–+]?\d.*\d(?:[°'"′″ ]*[NSEWO]\b|[°'"′″]+)?)(\D*)$/su.exec(text.replace(accuracy, ''));
  const [, before = '', numbers = '', after = ''] = parts ?? [];
  // Prices and times have two decimals at most.
  const isPrecise = /[.,]\d{3}|°/.test(numbers);
  // A dash that touches a word, or stands apart, may or may not be a minus.
  const hasLooseDash = /[-−–] +$/.test(before) || (/\p{L}$/u.test(before) && /^[-−–]/.test(numbers));
  return isPrecise && !hasLooseDash && !bearing.test(`${before} ${after}`) ? pointInDegrees(numbers) : undefined;
}

function degreesOf(written: string, letter: string) {
  const [degrees = 0, minutes = 0, seconds = 0] = (written.match(/[\d.,]+/g) ?? []).map((part) =>
    Number(part.replace(',', '.')),
  );
  if (minutes >= 60 || seconds >= 60) return NaN;
  const sign = written.startsWith('-') || 'SWO'.includes(letter) ? -1 : 1;
  return sign * (degrees + minutes / 60 + seconds / 3600);
}
