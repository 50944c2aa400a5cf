import type { ComponentType } from 'preact';
import { AreasScreen } from '../screens/areas/AreasScreen';
import { AuditScreen } from '../screens/audit/AuditScreen';
import { BoardScreen } from '../screens/board/BoardScreen';
import { HistoryScreen } from '../screens/history/HistoryScreen';
import { PeopleScreen } from '../screens/people/PeopleScreen';
import { PolicyScreen } from '../screens/policy/PolicyScreen';
import { ReportsScreen } from '../screens/reports/ReportsScreen';
import { NewScreen } from '../screens/new/NewScreen';
import { SOSScreen } from '../screens/sos/SOSScreen';
import { t } from '../texts';
import type { ScreenProps } from './router';

interface Section {
  path: string;
  label: string;
  Screen: ComponentType<ScreenProps>;
  /** The screen for an address with a `rest`, if it is another. */
  Detail?: ComponentType<ScreenProps>;
  adminsOnly?: boolean;
}

/** The navigation, in order. */
export const sections: Section[] = [
  { path: 'sos', label: t.nav.board, Screen: BoardScreen, Detail: SOSScreen },
  { path: 'new', label: t.nav.newSOS, Screen: NewScreen },
  { path: 'history', label: t.nav.history, Screen: HistoryScreen },
  { path: 'people', label: t.nav.people, Screen: PeopleScreen },
  { path: 'reports', label: t.nav.reports, Screen: ReportsScreen },
  { path: 'areas', label: t.nav.areas, Screen: AreasScreen, adminsOnly: true },
  { path: 'policy', label: t.nav.policy, Screen: PolicyScreen, adminsOnly: true },
  { path: 'audit', label: t.nav.audit, Screen: AuditScreen, adminsOnly: true },
];
