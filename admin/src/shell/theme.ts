import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const fontFamily = "'Inter Variable', system-ui, sans-serif";
const closeButtonProps = { 'aria-label': 'Close' };

export const theme = createTheme({
  fontFamily,
  primaryColor: 'river',
  primaryShade: { light: 8, dark: 7 },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  // prettier-ignore
  colors: {
    river: ['#e8f8f5', '#d0f0ea', '#a2e1d6', '#70d1c1', '#46c0ad', '#25ab97', '#159483', '#0d7f73', '#0b7268', '#07564f'],
    dark: ['#e3e8ea', '#c2cacd', '#a0abb0', '#7d898f', '#39444a', '#2b3439', '#20282c', '#181f22', '#121719', '#0c1011'],
  },
  headings: {
    fontFamily,
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    Drawer: { defaultProps: { position: 'right', size: 'lg', closeButtonProps } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    Modal: { defaultProps: { closeButtonProps } },
    Notification: { defaultProps: { withBorder: true, closeButtonProps } },
    NumberInput: { defaultProps: { hideControls: true } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right' } },
    Tabs: { defaultProps: { keepMounted: false } },
    Text: { defaultProps: { size: 'sm' } },
  },
});

/** Mantine's own muted and coloured text falls short of a contrast of 4.5. */
export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#172126',
    '--mantine-color-dimmed': '#59656c',
    '--mantine-color-placeholder': '#6b767d',
    '--mantine-color-error': '#b42318',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-light-color': '#a51d1d',
    '--mantine-color-orange-light-color': '#8f3500',
    '--canvas': '#f5f7f7',
    '--line': '#e1e6e8',
    '--accent': '#159483',
    '--rise': '#0b7268',
    '--fall': '#b42318',
  },
  dark: {
    '--mantine-color-placeholder': '#939fa5',
    '--mantine-color-error': '#ff9b94',
    '--mantine-color-red-light-color': '#ffb3ad',
    '--canvas': '#121719',
    '--line': '#2b3439',
    '--accent': '#25ab97',
    '--rise': '#70d1c1',
    '--fall': '#ff9b94',
  },
});
