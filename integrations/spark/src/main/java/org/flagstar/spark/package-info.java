/** Places points in each polygon of a Spark DataFrame, with well-known binary in and out. */
package org.flagstar.spark;
