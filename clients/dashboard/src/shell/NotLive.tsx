import { refreshAll } from '../api/live';
import { t } from '../texts';
import { Button } from '../ui/buttons';
import { Warning } from '../ui/layout';

export function NotLive({ why }: { why: string }) {
  return (
    <div class="not-live">
      <Warning>
        <span>
          {why} {t.live.outOfDate}
        </span>
        <Button onClick={refreshAll}>{t.common.tryAgain}</Button>
      </Warning>
    </div>
  );
}
