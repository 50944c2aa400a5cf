import { type Account, type Config, isRefusal } from '@dibs-dispatch/client';
import { useEffect, useState } from 'react';
import { View } from 'react-native';
import { registerForPushes, unregisterFromPushes } from '../device/pushes';
import { currentShift, dibs } from '../dibs';
import { useAction, useLoad } from '../hooks';
import { endSession } from '../session';
import { ActionButton, Choices, ConnectionNotice, Line, Notice, styles } from '../ui';
import { Apply } from './Apply';
import { GetHelp } from './GetHelp';
import { Profile } from './Profile';
import { Work } from './Work';

const load = async () => ({ me: await dibs.me(), config: await dibs.config() });

// With no signal a sign-out must fail, or the phone would go on ringing for someone who has left.
function ignoreShutOut(error: unknown) {
  if (!isRefusal(error, 'signed_out', 'disabled', 'forbidden')) throw error;
}

export function Home() {
  const { value, reload, ...connection } = useLoad(load);
  const action = useAction();

  async function signOut() {
    // Duty goes first, so that a failure half way leaves nobody on duty with a phone that does not ring.
    if (value?.me.role === 'professional') await currentShift().setDuty(false).catch(ignoreShutOut);
    await unregisterFromPushes().catch(ignoreShutOut);
    await endSession();
  }

  return (
    <>
      <ConnectionNotice {...connection} retry={reload} />
      {value && (value.me.name ? <Sides {...value} reload={reload} /> : <Profile onSaved={reload} />)}
      <Notice>{action.failure}</Notice>
      {value?.me.name ? <Line quiet>Signed in as {value.me.name}</Line> : null}
      <ActionButton action={action} label="Sign out" does={signOut} />
    </>
  );
}

const sides = ['Get help', 'Work'] as const;

function Sides({ me, config, reload }: { me: Account; config: Config; reload: () => void }) {
  const [side, setSide] = useState<(typeof sides)[number]>(me.trades.length > 0 ? 'Work' : 'Get help');
  // Without pushes the app still works, by asking, and the shift says that it will not ring.
  useEffect(() => void registerForPushes().catch(console.warn), []);
  // Both stay mounted, so that a shift goes on while its professional looks at the other side.
  const shownIf = (name: typeof side) => [styles.column, side !== name && { display: 'none' as const }];
  return (
    <>
      <Choices options={sides} chosen={[side]} labelOf={(name) => name} onChoose={setSide} />
      <View style={shownIf('Get help')}>
        <GetHelp me={me} config={config} />
      </View>
      <View style={shownIf('Work')}>
        {me.role === 'professional' ? (
          <Work config={config} reloadMe={reload} />
        ) : (
          <Apply me={me} config={config} reloadMe={reload} />
        )}
      </View>
    </>
  );
}
