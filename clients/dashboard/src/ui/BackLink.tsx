import { goBack, href } from '../shell/router';
import { t } from '../texts';

/** `path` is where it leads on a page that was opened directly. */
export function BackLink({ path }: { path: string }) {
  function follow(event: Event) {
    event.preventDefault();
    goBack(path);
  }
  return (
    <a class="back" href={href(path)} onClick={follow}>
      ← {t.common.back}
    </a>
  );
}
