import { createDraft, enablePatches, finishDraft, produce, produceWithPatches } from 'immer';
enablePatches();
const base = { todos: [{ done: false }], user: { name: 'ann' } };
const next = produce(base, (draft) => void draft.todos.push({ done: true }));
console.log(next.todos.length, next.user === base.user, Object.isFrozen(next));
const draft = createDraft(next);
draft.user.name = await Promise.resolve('bob');
console.log(finishDraft(draft).user);
console.log(produceWithPatches(base, (each) => void (each.todos[0].done = true))[1]);
