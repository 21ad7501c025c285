export const Learn = () => <article data-testid="lesson" />;
