/** What the user asks for, checked in the same way whether it comes from a command line or from a form. */
package org.flagstar.app.job;
