import type { Account } from '../../api/types';
import { useDesk } from '../../shell/desk';
import { t } from '../../texts';
import { Button } from '../../ui/buttons';
import { approve, decline } from './questions';

export function ApplicantButtons({ account }: { account: Account }) {
  const desk = useDesk();
  return (
    <div class="actions">
      <Button onClick={() => decline(account, desk)}>{t.people.decline.verb}</Button>
      <Button look="primary" onClick={() => approve(account, desk)}>
        {t.people.approve.verb}
      </Button>
    </div>
  );
}
