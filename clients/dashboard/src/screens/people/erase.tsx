import { api } from '../../api/client';
import { Failure, ifFound, messageOf } from '../../api/failure';
import { nameOf } from '../../format';
import type { Desk } from '../../shell/desk';
import { thisScreen } from '../../shell/router';
import { t } from '../../texts';
import { confirm, type Answers, type Question } from '../../ui/confirm';
import { hasData, loadPerson, type Person } from './person';
import { consequences, newsOf, paragraphs, refuseNewWork } from './questions';
import { othersWithNumber, OthersWithNumber, phoneOf, ticked, type Other } from './sameNumber';

const words = t.people.erase;

/** A person and the others with their number. */
interface Found {
  person: Person;
  others: Other[];
}

/** Somebody who has gone already is as good as erased. */
const eraseOne = (id: string, { account }: Person) =>
  ifFound(api.DELETE('/v1/admin/accounts/{id}', { params: { path: { id }, query: { version: account?.version } } }));

function question(id: string, seen: Found, desk: Desk): Question {
  const { account, guest } = seen.person;
  const afterwards = account && (account.enabled ? words.maySignUp : words.staysOut);
  const asSeen = (other: Other) => seen.others.find((known) => known.id === other.id);

  async function lookAgain(): Promise<Found> {
    const person = await loadPerson(id);
    // If another admin has erased the person, the others are still to be found by the number that was seen.
    return { person, others: await othersWithNumber(id, hasData(person) ? person : seen.person, desk.tradeName) };
  }

  async function act(answers: Answers) {
    const latest = await lookAgain();
    const chosen = ticked(latest.others, answers);
    if (!latest.others.every(asSeen)) throw new Failure('changed');
    for (const [was, is] of [[seen.person, latest.person], ...chosen.map((other) => [asSeen(other), other])]) {
      refuseNewWork(was!, is!);
      // The API checks this too, but only when some of the others have gone for good.
      if (phoneOf(is!) && was!.account?.version !== is!.account?.version) throw new Failure('changed');
    }

    // The person goes last: with them goes the number by which a second try finds the others.
    let erased = 0;
    try {
      for (const other of chosen) {
        await eraseOne(other.id, other);
        erased++;
      }
      await eraseOne(id, seen.person);
    } catch (error) {
      const isInDoubt = error instanceof Failure && error.mayBeDone;
      throw erased > 0 && !isInDoubt ? new Error(words.partly(messageOf(error))) : error;
    }
  }

  async function whatChanged() {
    const latest = await lookAgain();
    const ofOthers = latest.others.flatMap((other) => {
      const was = asSeen(other);
      if (!was) return t.people.sameNumber.meanwhile(`${other.name}, ${other.about}`);
      return newsOf(was, other, desk).map((sentence) => `${other.name}: ${sentence}`);
    });
    const next = hasData(latest.person) ? question(id, latest, desk) : undefined;
    return { changes: [...newsOf(seen.person, latest.person, desk), ...ofOthers], next };
  }

  return {
    title: words.title(nameOf(account ?? guest!)),
    text: paragraphs(words.text, afterwards, ...consequences(seen.person, desk)),
    fields: () => (
      <OthersWithNumber
        legend={words.others(phoneOf(seen.person))}
        others={seen.others}
        warningsOf={(other) => consequences(other, desk)}
      />
    ),
    verb: words.verb,
    done: words.done,
    danger: true,
    act,
    whatChanged,
  };
}

export async function erase(id: string, person: Person, desk: Desk) {
  const isShowing = thisScreen();
  const others = await othersWithNumber(id, person, desk.tradeName);
  if (isShowing()) await confirm(question(id, { person, others }, desk));
}
