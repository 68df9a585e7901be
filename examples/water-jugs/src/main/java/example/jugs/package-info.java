/** A solver that states only its rules. */
package example.jugs;
