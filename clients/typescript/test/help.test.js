import assert from 'node:assert/strict';
import { test } from 'node:test';
import { admin, changes, follow, memory, newPlace, onAJob, person, plumber, startDibs, until } from './world.js';

startDibs();

const leak = () => ({ trade: 'plumbing', ...newPlace(), address: 'Via Roma 1' });
const summaryOf = async (dibs) =>
  (await dibs.listSOS()).items.map((sos) => `${sos.status} ${sos.trade} ${sos.address}`);

async function opened(storage, subject) {
  const who = await person({ subject });
  const help = who.dibs.help({ storage });
  await help.refresh();
  return { ...who, help };
}

/** A customer whose SOS was made, and who then lost the signal before its answer. */
async function unanswered() {
  const [storage, wanted] = [memory(), leak()];
  const carla = await opened(storage);
  carla.network.next(/POST/, async (send) => {
    carla.made = await (await send()).json();
    carla.network.down = true;
    throw new TypeError('fetch failed');
  });
  await assert.rejects(carla.help.raise(wanted), { code: 'offline' });
  await carla.help.pause();
  return { ...carla, storage, wanted };
}

test('a second press corrects the SOS that the first made', async () => {
  const corrections = [
    [{}, ['PENDING plumbing Via Roma 1']],
    [{ address: 'Via Po 2' }, ['PENDING plumbing Via Po 2']],
    [{ trade: 'hvac' }, ['PENDING hvac Via Roma 1', 'CANCELLED plumbing Via Roma 1']],
  ];
  for (const [correction, summary] of corrections) {
    const { dibs, network, help, wanted } = await unanswered();
    network.down = false;
    const sos = await help.raise({ ...wanted, ...correction });
    assert.deepEqual([await summaryOf(dibs), help.getState().sos.id], [summary, sos.id]);
  }
});

test('a correction with no signal is applied once the SOS is found, also after a restart', async () => {
  const { help, wanted, storage, subject } = await unanswered();
  await assert.rejects(help.raise({ ...wanted, address: 'Via Po 2' }), { code: 'offline' });
  const next = await opened(storage, subject);
  assert.deepEqual(
    [await summaryOf(next.dibs), next.help.getState().sos.address],
    [['PENDING plumbing Via Po 2'], 'Via Po 2'],
  );
});

test("a correction that has waited undoes no edit of the desk's, and calls off nobody who is coming", async () => {
  const edit = ({ made }) => admin.request('PATCH', `/v1/sos/${made.id}`, { address: 'Via Dante 3' });
  const accept = async ({ made, wanted }) => {
    const { id } = await (await plumber(wanted)).dibs.request('GET', '/v1/me');
    await admin.request('POST', `/v1/admin/sos/${made.id}/assign`, { professional_id: id, version: 1 });
    await admin.request('PATCH', `/v1/sos/${made.id}`, { eta_minutes: 20 });
  };
  for (const [correction, meanwhile, summary] of [
    [{ address: '' }, edit, 'PENDING plumbing Via Dante 3'],
    [{ trade: 'hvac' }, accept, 'ASSIGNED plumbing Via Roma 1'],
    [{ address: 'Via Po 2' }, accept, 'ASSIGNED plumbing Via Po 2'],
  ]) {
    const carla = await unanswered();
    await assert.rejects(carla.help.raise({ ...carla.wanted, ...correction }), { code: 'offline' });
    await meanwhile(carla);
    assert.deepEqual(await summaryOf((await opened(carla.storage, carla.subject)).dibs), [summary]);
  }
});

test('a correction that has waited leaves the storage when its account is disabled', async () => {
  const { help, network, wanted, storage, made } = await unanswered();
  await assert.rejects(help.raise(wanted), { code: 'offline' });
  assert.match(await storage.getItem('dibs.raise'), /Via Roma 1/);
  await admin.request('PATCH', `/v1/admin/accounts/${made.customer.id}`, { enabled: false });
  network.down = false;
  await help.refresh();
  await until('it is gone', async () => !(await storage.getItem('dibs.raise')));
});

test('a press does not rewrite an SOS that was raised elsewhere', async () => {
  const { dibs, help } = await opened(memory());
  const elsewhere = await dibs.raise(leak());
  await assert.rejects(help.raise({ ...leak(), address: '' }), { code: 'already_open' });
  const { id, address, lat } = help.getState().sos;
  assert.deepEqual([id, address, lat], [elsewhere.id, 'Via Roma 1', elsewhere.lat]);
});

test('a raise that never arrived is not sent later', async () => {
  const { dibs, network, help } = await opened(memory());
  network.down = true;
  await assert.rejects(help.raise(leak()), { code: 'offline' });
  await assert.rejects(help.raise(leak()), { code: 'offline' });
  network.down = false;
  await help.refresh();
  assert.deepEqual([await summaryOf(dibs), help.getState().sos, help.getState().connection], [[], null, 'live']);
});

test('a second press makes a new SOS if that of the first has ended', async () => {
  const { dibs, network, help, wanted, made } = await unanswered();
  await admin.watch(made).cancel();
  network.down = false;
  await help.raise(wanted);
  assert.deepEqual(await summaryOf(dibs), ['PENDING plumbing Via Roma 1', 'CANCELLED plumbing Via Roma 1']);
});

test('an end that came while the app was closed is shown until it is dismissed, even of an SOS that was never seen', async () => {
  const seen = { storage: memory() };
  Object.assign(seen, await opened(seen.storage));
  seen.made = await seen.help.raise(leak());
  await seen.help.pause();
  for (const { storage, subject, made } of [seen, await unanswered()]) {
    await admin.watch(made).cancel();
    await opened(storage, subject);
    const { help } = await opened(storage, subject);
    assert.equal(help.getState().sos.status, 'CANCELLED');
    help.dismiss();
    assert.equal((await opened(storage, subject)).help.getState().sos, null);
  }
});

test('again makes one new search, and that of the desk is followed too', async () => {
  const { dibs, network, help } = await opened(memory());
  const first = await help.raise(leak());
  await help.cancel();
  network.loseAnswer(/again/);
  const second = await help.again({ description: 'It is worse' });
  assert.deepEqual([second.follows, second.address, (await summaryOf(dibs)).length], [first.id, 'Via Roma 1', 2]);

  for (const find of [() => help.again(), () => help.refresh()]) {
    const ended = await help.cancel();
    await help.pause();
    const byTheDesk = await admin.watch(ended).again();
    await find();
    assert.equal(help.getState().sos.id, byTheDesk.id);
  }
});

test('a late read of the SOS before does not replace the new one', async () => {
  const { network, help } = await opened(memory());
  const first = await help.raise(leak());
  await help.pause();
  await admin.watch(first).cancel();
  let second;
  network.next(/GET \/v1\/sos\//, async (send) => {
    const answer = await send();
    second = await help.again();
    return answer;
  });
  const states = follow(help);
  await help.refresh();
  assert.deepEqual(changes(states.map(({ sos }) => sos.id)), [second.id]);
});

test("it finds an SOS from another phone, and does not take a job for one's own", async () => {
  const { subject, customer, sos } = await onAJob({});
  assert.equal((await opened(memory(), customer.subject)).help.getState().sos.id, sos.id);
  assert.equal((await opened(memory(), subject)).help.getState().sos, null);
});
