import type { ComponentChildren } from "preact";
import { Card } from "./Card";

export function Welcome({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="felt welcome">
      <div class="fan" aria-hidden="true">
        <Card card="7S" />
        <Card card="QH" />
        <Card card="AC" />
      </div>
      <p>
        <b>{title}</b>
        <br />
        {children}
      </p>
    </section>
  );
}
