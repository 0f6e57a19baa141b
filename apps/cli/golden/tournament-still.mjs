export default () => () => ({});
