import assert from "node:assert/strict";
import { test } from "node:test";
import { type Message, Outbox, type Request } from "../src/hosts/requests";

const set = (trait: string, value: number): Request => ({ kind: "set", trait, value });

test("one message is under way at a time, and the latest value of each trait wins", () => {
  const sent: Message[] = [];
  const outbox = new Outbox((message) => sent.push(message));
  for (let value = 1; value <= 500; value++) outbox.post(set("bandwidth", value));
  outbox.post(set("level", 1));
  outbox.answered("another view's ticket");
  assert.equal(sent.length, 1);
  outbox.answered(sent[0].ticket);
  assert.deepEqual(sent[1].requests, [set("bandwidth", 500), set("level", 1)]);
  outbox.answered(sent[1].ticket);
  assert.equal(outbox.busy, false);
  assert.equal(sent.length, 2);
});

test("a lost reply does not block what comes after", () => {
  const sent: Message[] = [];
  const outbox = new Outbox((message) => sent.push(message));
  outbox.post(set("bandwidth", 1));
  outbox.post(set("bandwidth", 2));
  outbox.retry();
  assert.deepEqual(sent[1].requests, [set("bandwidth", 2)]);
});
