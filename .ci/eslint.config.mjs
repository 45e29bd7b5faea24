import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'no-redeclare': ['error', { builtinGlobals: false }],
    },
  },
  // `assert.equal` is defined by `==`.
  { files: ['include/tickwise/js/library/node/deep_equal.js'], rules: { eqeqeq: 'off' } },
  // It runs on hosts that need a name after `catch`.
  { files: ['tests/js/names/probe.cjs'], rules: { 'no-unused-vars': ['error', { caughtErrors: 'none' }] } },
  {
    files: ['include/tickwise/js/library/**'],
    rules: {
      // A parameter that is never read still counts in a built-in's `length`.
      'no-unused-vars': ['error', { args: 'none' }],
      // A member that only refuses has nothing to return.
      'getter-return': 'off',
    },
  },
];
