import { language, languages, setLanguage, t } from '../texts';
import { mayDiscardEdits } from './unsaved';

export function LanguageChoice() {
  async function choose(select: HTMLSelectElement) {
    if (await mayDiscardEdits()) setLanguage(select.value);
    else select.value = language;
  }
  return (
    <select
      class="quiet"
      aria-label={t.shell.language}
      value={language}
      onChange={(event) => void choose(event.currentTarget)}
    >
      {Object.entries(languages).map(([tag, texts]) => (
        <option key={tag} value={tag} lang={tag} aria-label={texts.languageName}>
          {tag.toUpperCase()}
        </option>
      ))}
    </select>
  );
}
