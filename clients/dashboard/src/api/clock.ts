let errorMs = 0;

/** The server's time, so that a countdown is right on a computer whose clock is not. */
export const now = () => Date.now() + errorMs;

export function setClockBy(response: Response) {
  const difference = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  // The header has only whole seconds, and took a moment to arrive.
  errorMs = Math.abs(difference) > 3000 ? difference : 0;
}
