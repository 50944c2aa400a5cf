import { en } from './en';
import { it } from './it';

export const languages = { en, it };

type Language = keyof typeof languages;

const isOffered = (tag?: string | null): tag is Language => Object.keys(languages).includes(tag ?? '');

/** The language that was chosen here, or else the browser's first that there are texts for. */
export const language =
  [localStorage.getItem('language'), ...navigator.languages.map((tag) => tag.split('-')[0])].find(isOffered) ?? 'en';

/** Dates and numbers follow the browser's region, such as en-GB, where its language is the page's. */
const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** Every text of the page. */
export const t = { ...languages[language], locale };

export function setLanguage(tag: string) {
  localStorage.setItem('language', tag);
  location.reload();
}
