//! What the designer does with a draft: edits, controls and feedback.
