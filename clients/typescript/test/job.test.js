import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  admin,
  asTheDeskSees,
  locationAt,
  memory,
  newPlace,
  onAJob,
  person,
  raiseFor,
  startDibs,
  until,
} from './world.js';

startDibs();

/** The shift of an app that has just been opened, after its first read. */
async function reopened(subject, storage, { down = false } = {}) {
  const { dibs, network } = await person({ subject });
  network.down = down;
  const shift = dibs.shift({ storage, keepJob: true });
  await shift.refresh();
  return shift;
}

// The app stays closed, with no signal.
async function finishedWithNoSignal() {
  const storage = memory();
  const ada = await onAJob({ storage, keepJob: true });
  ada.network.down = true;
  await ada.shift.arrive();
  await ada.shift.finish({ outcome: 'could_not_fix', note: 'No part' });
  await ada.shift.pause();
  return { ...ada, storage };
}

test('a finish with no signal is kept across a restart, and goes after its arrival', async () => {
  const { subject, storage, sos } = await finishedWithNoSignal();
  const known = (await reopened(subject, storage, { down: true })).getState();
  assert.deepEqual([known.job.address, known.finishWaiting, known.connection], ['Via Roma 1', true, 'offline']);

  const { job, lostJob, finishWaiting, refusedFinish } = (await reopened(subject, storage)).getState();
  assert.deepEqual([job, lostJob, finishWaiting, refusedFinish], [null, null, false, null]);
  const { outcome, note, arrived_at } = await asTheDeskSees(sos);
  assert.deepEqual([outcome, note, arrived_at !== null], ['could_not_fix', 'No part', true]);
});

test('a finish that comes too late is told of with its words, and ends no later assignment', async () => {
  const release = ({ sos, id }) => admin.request('POST', `/v1/sos/${sos.id}/release`, { professional_id: id });
  const meanwhile = {
    CANCELLED: ({ sos }) => admin.request('POST', `/v1/sos/${sos.id}/cancel`, {}),
    PENDING: release,
    async ASSIGNED(ada) {
      const { version } = await release(ada);
      await admin.request('POST', `/v1/admin/sos/${ada.sos.id}/assign`, { professional_id: ada.id, version });
    },
  };
  for (const [status, happen] of Object.entries(meanwhile)) {
    const ada = await finishedWithNoSignal();
    await happen(ada);
    const { refusedFinish, finishWaiting } = (await reopened(ada.subject, ada.storage)).getState();
    assert.deepEqual(
      [refusedFinish.note, finishWaiting, (await asTheDeskSees(ada.sos)).status],
      ['No part', false, status],
    );
  }
});

test('a complete that has failed is not sent later, nor is a finish that a withdrawal followed', async () => {
  const lastWords = {
    complete: (shift) => shift.complete(),
    withdraw: (shift) => shift.finish().then(() => shift.withdraw()),
  };
  for (const [name, say] of Object.entries(lastWords)) {
    const { shift, network, sos } = await onAJob({});
    network.down = true;
    await assert.rejects(say(shift), { code: 'offline' });
    network.down = false;
    await shift.refresh();
    assert.deepEqual([shift.getState().finishWaiting, (await asTheDeskSees(sos)).status], [false, 'ASSIGNED'], name);
  }
});

test('a finish or a complete that is slow on its way ends no later assignment', async () => {
  for (const end of ['finish', 'complete']) {
    const { shift, network, sos, id } = await onAJob({});
    network.next(/complete/, async (send) => {
      const { version } = await admin.watch(sos).release(id);
      await admin.request('POST', `/v1/admin/sos/${sos.id}/assign`, { professional_id: id, version });
      return send();
    });
    await assert.rejects(shift[end](), { code: 'released' });
    assert.equal((await asTheDeskSees(sos)).status, 'ASSIGNED', end);
  }
});

test('a complete says why it is too late, and follows an arrival by any hand', async () => {
  const meanwhile = {
    released: (desk, id) => desk.release(id),
    cancelled: (desk) => desk.cancel(),
    COMPLETED: (desk) => admin.request('POST', `/v1/sos/${desk.getState().sos.id}/arrive`, {}),
  };
  for (const [result, happen] of Object.entries(meanwhile)) {
    const { shift, sos, id } = await onAJob({});
    await shift.pause();
    await happen(admin.watch(sos), id);
    const { status, code } = await shift.complete().catch(({ code }) => ({ code }));
    assert.equal(code ?? status, result);
  }
});

test("a finish that comes after the customer's own becomes a note", async () => {
  const { subject, storage, sos, customer } = await finishedWithNoSignal();
  await customer.dibs.watch(sos).complete();
  const { lostJob, refusedFinish } = (await reopened(subject, storage)).getState();
  const [{ outcome, text }] = (await admin.listNotes(sos.id)).items;
  assert.deepEqual([lostJob, refusedFinish, outcome, text], [null, null, 'could_not_fix', 'No part']);
});

test('an arrival that the second release stored is still sent', async () => {
  const { subject, sos } = await onAJob({});
  const storage = memory();
  storage.items.set('dibs.arrival', JSON.stringify({ sosId: sos.id, version: 2, tappedAt: Date.now() }));
  assert.equal((await reopened(subject, storage)).getState().job.status, 'ARRIVED');
});

test('unless it is asked to keep the job, a shift stores only a waiting arrival, which names nobody', async () => {
  const storage = memory();
  const { shift, network, sos, place } = await onAJob({ storage });
  assert.deepEqual([...storage.items], []);
  network.down = true;
  await shift.addLocations([locationAt(place, Date.now())]);
  await shift.arrive();
  assert.deepEqual([...storage.items.keys()], ['dibs.arrival']);
  const texts = Object.values(JSON.parse(storage.items.get('dibs.arrival'))).filter((v) => typeof v !== 'number');
  assert.deepEqual(texts, [sos.id]);
  network.down = false;
  await shift.refresh();
  assert.deepEqual([shift.getState().job.status, [...storage.items]], ['ARRIVED', []]);
});

async function arrivedWithNoSignal(options) {
  const ada = await onAJob(options);
  const { shift, network, sos, place } = ada;
  const door = { ...place, lng: place.lng + 0.02 };
  await admin.watch(sos).edit(door);
  await shift.refresh();
  network.down = true;
  await shift.addLocations([locationAt(door, Date.now())]);
  await shift.arrive();
  return ada;
}

test('an arrival that waited is judged by where they were at the tap, and not before or since', async () => {
  const { shift, network, sos, place } = await arrivedWithNoSignal({});
  // These are more than a sync takes.
  await shift.addLocations(Array.from({ length: 150 }, (_, i) => locationAt(place, Date.now() + 50 + i)));
  network.down = false;
  await shift.refresh();
  const { arrival } = await asTheDeskSees(sos);
  assert.deepEqual([arrival.distance_m, arrival.in_doubt], [0, false]);
});

test('the fixes of a waiting arrival leave the storage once nobody is signed in', async () => {
  const storage = memory();
  const { shift } = await arrivedWithNoSignal({ storage, keepJob: true });
  await shift.pause();
  assert.ok(storage.items.has('dibs.fixes'));
  const next = (await person({ token: () => null })).dibs.shift({ storage, keepJob: true });
  await next.refresh();
  await new Promise(setImmediate);
  assert.deepEqual([next.getState().error.code, [...storage.items.keys()]], ['signed_out', ['dibs.arrival']]);
});

test('a shift that keeps its job keeps the fixes of a waiting arrival across a restart, and no longer', async () => {
  const storage = memory();
  const { shift, subject, sos, place } = await arrivedWithNoSignal({ storage, keepJob: true });
  await shift.pause();
  // A background task may hand over later fixes before anything is read from the storage.
  const next = (await person({ subject })).dibs.shift({ storage, keepJob: true });
  await next.addLocations(Array.from({ length: 150 }, (_, i) => locationAt(place, Date.now() + 50 + i)));
  await next.refresh();
  const { arrival } = await asTheDeskSees(sos);
  assert.deepEqual([arrival.distance_m, arrival.in_doubt, storage.items.has('dibs.fixes')], [0, false, false]);
});

test('changes by others add up until they are dismissed, also while the app is closed', async () => {
  const storage = memory();
  const { shift, subject, sos, place } = await onAJob({ storage, keepJob: true });
  await admin.watch(sos).edit({ address: 'Via Po 2', priority: 'high' });
  await shift.setEta(5);
  assert.deepEqual(shift.getState().changes, ['address']);
  await shift.pause();
  await admin.watch(sos).edit({ ...place, lng: 9.01, details: { floor: 3 } });
  const next = await reopened(subject, storage);
  assert.deepEqual(next.getState().changes, ['address', 'place', 'details']);
  next.dismiss();
  await next.refresh();
  assert.deepEqual(next.getState().changes, []);
});

test('a swap is told of, and the new job is acknowledged', async () => {
  const { shift, sos, id } = await onAJob({});
  const other = (await raiseFor(newPlace())).sos;
  const divert = { professional_id: id, version: 1, divert_from: sos.id };
  await admin.request('POST', `/v1/admin/sos/${other.id}/assign`, divert);
  await shift.refresh();
  await shift.refresh();
  const { job, lostJob } = shift.getState();
  assert.deepEqual([job.id, job.acknowledged_at, lostJob.id], [other.id, null, sos.id]);
  await shift.acknowledge({ eta_minutes: 15 });
  assert.ok(shift.getState().job.acknowledged_at && (await asTheDeskSees(other)).eta_at);
});

test('a job that ended while the app was closed is told of until it is dismissed', async () => {
  const storage = memory();
  const { shift, subject, sos } = await onAJob({ storage, keepJob: true });
  await shift.pause();
  await admin.watch(sos).cancel();
  await reopened(subject, storage);
  const next = await reopened(subject, storage);
  assert.equal(next.getState().lostJob.address, 'Via Roma 1');
  next.dismiss();
  assert.equal((await reopened(subject, storage)).getState().lostJob, null);
});

test('someone who is disabled keeps no address, on screen or in the storage', async () => {
  const storage = memory();
  const { shift, id } = await onAJob({ storage, keepJob: true });
  await admin.request('PATCH', `/v1/admin/accounts/${id}`, { enabled: false });
  await shift.refresh();
  await new Promise(setImmediate);
  assert.ok(!JSON.stringify([shift.getState(), ...storage.items]).includes('Via Roma'));
});

test('nor does a shift that nobody follows, once another state finds the account disabled', async () => {
  const storage = memory();
  const { shift, subject, id } = await onAJob({ storage, keepJob: true });
  await shift.pause();
  const { dibs } = await person({ subject });
  dibs.shift({ storage, keepJob: true });
  await admin.request('PATCH', `/v1/admin/accounts/${id}`, { enabled: false });
  await dibs.profile({ storage }).refresh();
  await until('the address to go', () => ![...storage.items.values()].join().includes('Via Roma'));
});

test('an app that opens with nobody signed in removes the last job', async () => {
  const storage = memory();
  await (await onAJob({ storage, keepJob: true })).shift.pause();
  const { dibs } = await person({ token: () => null });
  await dibs.shift({ storage, keepJob: true }).refresh();
  await new Promise(setImmediate);
  assert.deepEqual([...storage.items], []);
});

test('a note with links is written once, though its answer is lost', async () => {
  const { dibs, network, sos } = await onAJob({});
  network.loseAnswer(/notes/);
  const note = await dibs.addNote(sos.id, { text: 'The valve', links: ['https://files.example/valve.jpg'] });
  assert.deepEqual([(await dibs.listNotes(sos.id)).items, note.links.length], [[note], 1]);
});
