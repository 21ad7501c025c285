export const Check = () => <section />;
