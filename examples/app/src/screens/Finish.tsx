import type { Outcome, SOS } from '@dibs-dispatch/client';
import { useState } from 'react';
import { View } from 'react-native';
import { shift } from '../dibs';
import { draftNames, useDraft } from '../drafts';
import type { Action } from '../hooks';
import { ActionButton, Choices, Field } from '../ui/controls';
import { Line } from '../ui/text';
import { styles } from '../ui/theme';
import { outcomes } from '../words';

export interface Report {
  outcome: Outcome;
  note: string;
}

export function Finish({ job, action }: { job: SOS; action: Action }) {
  const [draft, setReport] = useDraft<Report>(draftNames.report(job));
  // The draft goes as soon as the SDK has the report, which may yet be refused.
  const [sent, setSent] = useState<Report>();
  const report = draft ?? sent ?? { outcome: 'done', note: '' };
  return (
    <>
      <View style={styles.tight}>
        <Line small tone="quiet">
          How did it end?
        </Line>
        <Choices
          options={Object.keys(outcomes) as Outcome[]}
          chosen={[report.outcome]}
          labelOf={(o) => outcomes[o]}
          onChoose={(outcome) => setReport({ ...report, outcome })}
        />
      </View>
      <Field
        label="A note for the desk"
        value={report.note}
        onChangeText={(note) => setReport({ ...report, note })}
        multiline
      />
      <ActionButton
        action={action}
        label="Finish the job"
        look="go"
        confirm={`Finish it as “${outcomes[report.outcome]}”? This cannot be undone.`}
        does={() => {
          setSent(report);
          return shift.finish(report);
        }}
      />
    </>
  );
}
