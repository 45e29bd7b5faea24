// Members that several of the hosts' classes share.
import { $refuse } from '../language/intrinsics.js';

// For a prototype that stands in for classes which tickwise lacks, and must not show its parent's.
export const unnamedClass = {
  get constructor() {
    $refuse("the class of this host's object");
  },
};

// What a class does whose instances only the host makes.
export const noConstructor = {
  '()': function () {
    $refuse('calling this constructor');
  },
};
