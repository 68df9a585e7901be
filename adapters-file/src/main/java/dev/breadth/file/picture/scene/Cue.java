package dev.breadth.file.picture.scene;

/** The moment at which a shape appears in a replay. */
public record Cue(Moment moment, int index) {
  public static final Cue ALWAYS = new Cue(Moment.ALWAYS, 0);

  /** What the index counts. */
  public enum Moment {
    ALWAYS,
    /** The search reaches this visit. */
    VISIT,
    /** The route has been walked for this many steps. */
    STEP
  }

  public static Cue visit(int visit) {
    return new Cue(Moment.VISIT, visit);
  }

  public static Cue step(int step) {
    return new Cue(Moment.STEP, step);
  }
}
