import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build*/']},
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'prefer-const': 'error',
      // Users' text stays text.
      'no-restricted-properties': ['error', {property: 'innerHTML'}, {property: 'insertAdjacentHTML'}],
    },
  },
  {files: ['web/**'], languageOptions: {globals: globals.browser}},
  {files: ['tests/**', 'bench/**'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
