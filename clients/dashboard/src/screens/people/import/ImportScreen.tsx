import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../api/failure';
import { useDesk } from '../../../shell/desk';
import { go } from '../../../shell/router';
import { t } from '../../../texts';
import { Button } from '../../../ui/buttons';
import { confirm } from '../../../ui/confirm';
import { download } from '../../../ui/download';
import { FileField } from '../../../ui/FileField';
import { Card, Heading, Loading, Retry } from '../../../ui/layout';
import { columns } from './columns';
import { apply, namesIn, previewOf, type Preview } from './preview';
import { PreviewView } from './PreviewView';
import { mayLackPlus, readSheet, type Sheet } from './sheet';

const words = t.importing;

interface Source {
  name: string;
  text: string;
  restoresPlus: boolean;
}

/** With neither a preview nor a failure, the API has not answered yet. */
interface Attempt {
  source: Source;
  sheet: Sheet;
  preview?: Preview;
  failure?: string;
}

export function ImportScreen() {
  const { config } = useDesk();
  const [attempt, setAttempt] = useState<Attempt>();
  const [fileFault, setFileFault] = useState<string>();
  const latest = useRef<Source | undefined>(undefined);

  async function check(source: Source) {
    const sheet = readSheet(source.text, { ...namesIn(config), restoresPlus: source.restoresPlus });
    latest.current = source;
    setFileFault(undefined);
    setAttempt({ source, sheet });
    const outcome = await previewOf(sheet).then(
      (preview) => ({ preview }),
      (error) => ({ failure: messageOf(error) }),
    );
    if (latest.current === source) setAttempt({ source, sheet, ...outcome });
  }

  function refuseFile(message: string) {
    latest.current = undefined;
    setAttempt(undefined);
    setFileFault(message);
  }

  async function ask(source: Source, { changes }: Preview) {
    const created = changes.filter(({ before }) => !before).length;
    let wasTried = false;
    const isDone = await confirm({
      title: words.title(source.name),
      text: words.counts(created, changes.length - created),
      verb: words.verb,
      act() {
        wasTried = true;
        return apply(changes);
      },
      done: words.done,
      whatChanged: () => Promise.resolve([words.overtaken]),
    });
    if (isDone) go('people');
    else if (wasTried) await check({ ...source });
  }

  const hasBarePhones = attempt?.sheet.people.some(({ item }) => mayLackPlus(item.phone ?? ''));
  return (
    <>
      <Heading title={words.heading} />
      <Card look="padded stack">
        <FileField
          name="file"
          label={words.label}
          hint={attempt ? words.chosen(attempt.source.name) : words.hint}
          accept=".csv,.tsv,.txt"
          error={fileFault}
          onText={(text, name) => void check({ name, text, restoresPlus: false })}
          onFault={refuseFile}
        />
        {attempt && (hasBarePhones || attempt.source.restoresPlus) && (
          <label class="option">
            <input
              type="checkbox"
              checked={attempt.source.restoresPlus}
              onChange={(event) => void check({ ...attempt.source, restoresPlus: event.currentTarget.checked })}
            />
            <span>
              {words.restorePlus}
              <small>{words.restorePlusHint}</small>
            </span>
          </label>
        )}
      </Card>
      {!attempt && <Guide />}
      {attempt && !attempt.preview && !attempt.failure && <Loading />}
      {attempt?.failure && <Retry onClick={() => check({ ...attempt.source })}>{attempt.failure}</Retry>}
      {attempt?.preview && (
        <PreviewView
          preview={attempt.preview}
          ignored={attempt.sheet.ignored}
          onImport={() => ask(attempt.source, attempt.preview!)}
        />
      )}
    </>
  );
}

function Guide() {
  return (
    <Card title={words.columnsTitle}>
      {columns.map((column) => (
        <div key={column} class="row column">
          <code>{column}</code>
          <span>{words.columns[column]}</span>
        </div>
      ))}
      <div class="row action-row">
        <small>{words.rules}</small>
        <Button onClick={() => download('people.csv', 'text/csv', `\ufeff${columns.join(',')}\r\n`)}>
          {words.template}
        </Button>
      </div>
    </Card>
  );
}
