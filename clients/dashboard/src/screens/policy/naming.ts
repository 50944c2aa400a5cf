import { listAccounts } from '../../api/calls';
import { useLive } from '../../api/live';
import { nameOf, shortId, type TradeName } from '../../format';
import { useDesk } from '../../shell/desk';

/** What people call the trades and the partners that the policy names. */
export interface Naming {
  tradeName: TradeName;
  partnerName: (id: string) => string;
  /** Missing until the partners have been read. */
  partnerIds?: string[];
}

export function useNaming(): Naming {
  const { tradeName } = useDesk();
  const partners = useLive(() => listAccounts({ role: 'partner' }), [], 60_000).data?.items;
  function partnerName(id: string) {
    const partner = partners?.find((account) => account.id === id);
    return partner ? nameOf(partner) : shortId(id);
  }
  return { tradeName, partnerName, partnerIds: partners?.map(({ id }) => id) };
}
