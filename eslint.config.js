import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'prefer-const': 'error' } },
  { files: ['render/{page,web}/*.js'], languageOptions: { globals: globals.browser } },
  // A test also has functions that run in the browser.
  { files: ['tests/{page,web}/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
