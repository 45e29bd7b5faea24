// What `using` does with Node's own objects. Before Node had that syntax, these methods took other numbers of jobs.
import { define } from '../declare.js';
import { $abort_error } from '../common/errors.js';
import { $when_finished } from './stream/finished.js';

define(
  'Readable.prototype',
  {
    '@@asyncDispose'() {
      return $dispose_stream(this, this.readableEnded, (error, own) => error === own);
    },
  },
  { on: 'using_declarations' },
);

define(
  'Writable.prototype',
  {
    '@@asyncDispose'() {
      return $dispose_stream(this, this.writableFinished, (error) => error.name === 'AbortError');
    },
  },
  { on: 'using_declarations' },
);

define(
  'FileHandle.prototype',
  {
    async '@@asyncDispose'() {
      await this.close();
    },
  },
  { on: 'using_declarations' },
);

define(
  'Server.prototype',
  {
    async '@@asyncDispose'() {
      if (this.listening || this.$on_connection)
        await new Promise((resolve, reject) => this.close((error) => (error ? reject(error) : resolve())));
    },
  },
  { on: 'using_declarations' },
);

define(
  'Timeout.prototype',
  {
    '@@dispose'() {
      clearTimeout(this);
    },
  },
  { on: 'using_declarations' },
);

define(
  'Immediate.prototype',
  {
    '@@dispose'() {
      clearImmediate(this);
    },
  },
  { on: 'using_declarations' },
);

async function $dispose_stream(stream, isWhole, isExpected) {
  const own = stream.destroyed ? undefined : isWhole ? null : $abort_error();
  if (!stream.destroyed) stream.destroy(own);
  await new Promise((resolve, reject) =>
    $when_finished(stream, {}, (error) => (error && !isExpected(error, own) ? reject(error) : resolve())),
  );
}
