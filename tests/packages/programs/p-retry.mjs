import pRetry, { AbortError } from 'p-retry';
const flaky = async (attempt) => {
  if (attempt < 3) throw new Error(`attempt ${attempt}`);
  return 'done';
};
const onFailedAttempt = ({ error, retriesLeft }) => console.log(error.message, retriesLeft);
console.log(await pRetry(flaky, { retries: 4, minTimeout: 100, onFailedAttempt }));
await pRetry(() => Promise.reject(new AbortError('gone'))).catch((error) => console.log(error.message));
