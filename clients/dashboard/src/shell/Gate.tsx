import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

const logo = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;

export const Logo = () => <img src={logo} alt="" />;

export interface GateProps {
  title: string;
  /** What the browser's tab says, if not the title. */
  tabTitle?: string;
  help?: string;
  children?: ComponentChildren;
}

/** A page that stands in place of the desk. */
export function Gate({ title, tabTitle = title, help, children }: GateProps) {
  useEffect(() => {
    document.title = `${tabTitle} · dibs`;
  }, [tabTitle]);
  return (
    <main class="gate">
      <Logo />
      <h1>{title}</h1>
      {help && <p>{help}</p>}
      {children}
    </main>
  );
}
