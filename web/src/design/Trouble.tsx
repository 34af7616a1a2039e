/** A refusal, if there is one. */
export function Trouble({ children }: { children: string | null | undefined }) {
  return children ? (
    <p class="trouble" role="alert">
      {children}
    </p>
  ) : null;
}
